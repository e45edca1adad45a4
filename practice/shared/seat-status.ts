export interface Notice {
  type: string;
  text: string;
}

/** What a seat tells the outer page, as its global `practiceSeat`. */
export interface SeatStatus {
  ready: Promise<void>;
  isDrawing(): boolean;
  renders: Record<string, number>;
  notices: Notice[];
}
