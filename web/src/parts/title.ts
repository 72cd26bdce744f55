import { useLayoutEffect } from "preact/hooks";
import { t } from "../translation/translate.js";

export function useTitle(title: string): void {
  useLayoutEffect(() => {
    document.title = `${title} · ${t("Word ladders")}`;
  }, [title]);
}
