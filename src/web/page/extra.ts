// The screens that only makers, hosts and admins need. They are fetched when one is first shown.

// With this import, the bundler leaves all of the first load in one file, which this one imports.
import "./main.ts";

export { Admin } from "./screens/admin/admin.ts";
export { Manage } from "./screens/admin/manage.ts";
export { Homework } from "./screens/making/homework.ts";
export { Host } from "./screens/making/host.ts";
export { Mine } from "./screens/making/mine.ts";
export { Puzzle } from "./screens/making/puzzle.ts";
export { QuizResults } from "./screens/making/results.ts";
