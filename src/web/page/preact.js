// All that the page uses of Preact, under the stricter types of preact.d.ts.

export { h, render } from "preact";
export * from "preact/hooks";
