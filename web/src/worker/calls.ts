// All that the page can ask. Each error is worded for the page's user.
import * as lists from "./lists.js";
import * as play from "./play.js";
import * as set from "./set.js";
import * as solve from "./solve.js";
import { inPageWords } from "./wording.js";

export const readList = inPageWords(lists.readList);
export const meanings = inPageWords(lists.meanings);
export const puzzle = inPageWords(play.puzzle);
export const turn = inPageWords(play.turn);
export const calendar = inPageWords(play.calendar);
export const worksheet = inPageWords(set.worksheet);
export const offer = inPageWords(set.offer);
export const sizes = inPageWords(set.sizes);
export const answer = inPageWords(solve.answer);
export const others = inPageWords(solve.others);
export const search = inPageWords(solve.search);
export const grade = inPageWords(solve.grade);
