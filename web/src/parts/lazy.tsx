// Loads a component when it is first drawn, so that a visit pays only for what it shows.
import type { FunctionComponent } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { t } from "../translation/translate.js";
import { Status } from "./status.js";

export function lazy<Props extends object>(
  load: () => Promise<FunctionComponent<Props>>,
): FunctionComponent<Props> {
  let Loaded: FunctionComponent<Props> | undefined;
  const arrives = (): Promise<boolean> =>
    load().then(
      (component) => !!(Loaded = component),
      () => false,
    );

  return (props) => {
    const [hasArrived, setHasArrived] = useState<boolean>();
    useLayoutEffect(() => void (Loaded || arrives().then(setHasArrived)), []);
    if (Loaded) return <Loaded {...props} />;
    return (
      <Status busy={hasArrived === undefined} busyText="">
        {t("A file could not be loaded. Check the connection, and reload the page.")}
      </Status>
    );
  };
}
