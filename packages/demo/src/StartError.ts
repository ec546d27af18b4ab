/** A reason not to start that the user can mend. It is shown without a stack. */
export class StartError extends Error {}
