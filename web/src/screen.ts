// The frame gives these to each screen.
import type { List } from "./lists/list.js";

export interface ScreenProps {
  query: URLSearchParams;
  list: List;
}
