// Stands in for DOMPurify in the seat bundle. See purifier.ts.
export default globalThis.seatPurifier;
