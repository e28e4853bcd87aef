/** Whether a link means "this very computer", and so leads nowhere from a pupil's device. */
export function isLoopback(link: string): boolean {
  return /^(localhost|.+\.localhost|127(\.\d+){3}|\[::1\]|0\.0\.0\.0)$/.test(new URL(link).hostname);
}
