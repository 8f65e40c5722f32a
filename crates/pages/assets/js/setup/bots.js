// The kinds of bot that a seat can have: of a level, of the players' own, or of any rating.
import { t } from "../lib/messages.js";

/** @import {NewPlayer} from "#api" */
/** @import {BotKind, Seat} from "./last.js" */

export const USUAL_RATING = 1200;
const RATING_PER_LEVEL = 500;

/** @param {string | undefined} value of a seat's choice @returns {BotKind | null} */
export const botKind = (value) =>
  value === "matched" || value === "rated" ? value : Number(value) || null;

/** @param {Seat} seat @returns {NewPlayer | null} */
export function newBot({ bot, rating }) {
  if (bot === "matched") return { my_level: true };
  if (bot === "rated") return { rating };
  return bot ? { bot } : null;
}

/** @param {NewPlayer} player */
export const isBot = ({ bot, rating, my_level }) => Boolean(bot || rating || my_level);

/** Empty for a person. @param {NewPlayer} player */
export function botTitle({ bot, rating, my_level }) {
  if (my_level) return t("bot-my-level");
  if (rating) return t("bot-rated", { rating: String(rating) });
  return bot ? t("bot-level", { level: bot }) : "";
}

/** How the seat's bot plays, in a sentence. @param {Seat} seat */
export function botManner({ bot, rating = USUAL_RATING }) {
  if (bot === "matched") return t("bot-matched-summary");
  if (bot !== "rated") return bot ? t("bot-summary", { level: bot }) : "";
  const level = Math.round(rating / RATING_PER_LEVEL);
  return `${botTitle({ rating })}. ${t("bot-summary", { level })}`;
}
