// The types that are used all over the page. They need no import.

type Children = import("preact").ComponentChildren;
type Game = import("./games/game.ts").Game;
type KeptList = import("./state/memory.ts").KeptList;
type Keys = import("./state/line.ts").Keys;
type Line = import("./state/line.ts").Line;
type Message = import("./state/line.ts").Message;
type Round = import("./state/table.ts").Round;
type Table = import("./state/table.ts").Table;
type PartyTable = import("./state/table.ts").PartyTable;
type Read = import("./ui/controls.ts").Read;
