interface Problem {
  detail?: string;
  field?: string;
  current?: unknown;
}

/** A refused or failed call. Its message is fit to show; status 0 means that no answer came. */
export class ApiError extends Error {
  readonly status: number;
  readonly field?: string;
  readonly current?: unknown;

  constructor(status: number, problem: Problem) {
    super(problem.detail ?? `The server answered with status ${status}. Try again in a moment.`);
    this.status = status;
    this.field = problem.field;
    this.current = problem.current;
  }
}

export function hasStatus(error: unknown, status: number): error is ApiError {
  return error instanceof ApiError && error.status === status;
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : "Something went wrong.";
}
