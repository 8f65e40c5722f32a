// Dates by this device's clock.
import { language } from "./messages.js";

/** As 2026-12-25. */
export function today() {
  const now = new Date();
  return new Date(now.getTime() - now.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
}

/** A day and a time in words, with the year unless it is this one. @param {number} milliseconds */
export function moment(milliseconds) {
  const date = new Date(milliseconds);
  return date.toLocaleString(language, {
    year: date.getFullYear() === new Date().getFullYear() ? undefined : "numeric",
    month: "long",
    day: "numeric",
    hour: "numeric",
    minute: "2-digit",
  });
}
