## cluster

## Several machines

database-unreachable = The server cannot reach its database now, so nothing changed. Try again later.
nodes-reconnecting = The server's machines are getting back in touch. Try again in a moment.
node-unreachable = That is on a machine that cannot be reached now. Try again in a moment.
node-lost =
    The machine that you were playing on has gone, so you are back in the lobby.
    /menu starts another game.
line-lost = The machine that had that line has gone. Send it again.
