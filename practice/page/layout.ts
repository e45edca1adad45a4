/** Room for a sheet beside the chat, and room for the chat alone. */
const FULL = { width: 975, height: 600 };
const SMALL = { width: 348, height: 290 };
const GAP = 6;

/** Equal seats when all of them fit at full size. Otherwise one is enlarged, and the rest show their chat beside it. */
export function arrange(main: HTMLElement): void {
  const seats = main.childElementCount;
  const width = main.clientWidth - GAP;
  const height = main.clientHeight;
  const across = (room: number, most: number) => Math.min(most, Math.floor(room / (SMALL.width + GAP)));
  const fullColumns = Math.min(seats, Math.floor(width / (FULL.width + GAP)));
  const allFit = fullColumns > 0 && height / Math.ceil(seats / fullColumns) >= FULL.height;
  const staged = !allFit && width >= FULL.width;
  main.classList.toggle("staged", staged);

  if (!staged) {
    main.style.gridTemplateColumns = `repeat(${allFit ? fullColumns : 1}, 1fr)`;
    main.style.gridAutoRows = allFit ? "minmax(0, 1fr)" : "90%";
    return;
  }
  const columns = Math.max(1, across(width - FULL.width, seats - 1));
  main.style.gridTemplateColumns = `1fr repeat(${columns}, ${SMALL.width}px)`;
  main.style.gridAutoRows = `minmax(${SMALL.height}px, 1fr)`;
  main.style.setProperty("--rows", String(Math.ceil((seats - 1) / columns)));
}
