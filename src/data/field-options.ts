// Foundry's fields may be missing or null unless they are told otherwise.
export const WHOLE = { required: true, nullable: false, integer: true, initial: 0 } as const;
export const OPTIONAL_WHOLE = { required: true, nullable: true, integer: true, initial: null } as const;
export const TEXT = { required: true, blank: true, initial: "" } as const;

/** For a `SchemaField` that is stored only where it is given. */
export const OMITTED = { required: false, initial: undefined } as const;
