// The part of the page that is fetched only to show a QR code.

export { encode } from "uqr";
