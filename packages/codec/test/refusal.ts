/** The error that `read` throws; nothing if it gives a level. */
export function refusal(read) {
  try {
    read();
  } catch (error) {
    return error;
  }
  return undefined;
}
