const query = new URLSearchParams(location.search);

/** What the outer page asks of this seat. */
export const seatOptions = {
  theme: query.get("theme") === "dark" ? "dark" : "light",
  nocanvas: query.has("nocanvas"),
  closed: query.has("closed"),
};
