// Preact, under the stricter types of preact.d.ts.

export { Fragment, h, render } from "preact";
