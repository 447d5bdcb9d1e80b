// The types that are used all over the page. They need no import.

type Children = import("preact").ComponentChildren;
type Game = import("./games/game.js").Game;
type Keys = import("./state/line.js").Keys;
type Line = import("./state/line.js").Line;
type Message = import("./state/line.js").Message;
type Round = import("./state/table.js").Round;
type Table = import("./state/table.js").Table;
type PartyTable = import("./state/table.js").PartyTable;
type Read = import("./ui/controls.js").Read;
type RefObject<T> = import("preact").RefObject<T>;
