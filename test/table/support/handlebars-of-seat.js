// Takes the place of Handlebars in the host's bundle. See `seatHandlebars`.
export default globalThis.seatHandlebars;
