// Opens the user's own word list, by the file chooser or by dropping it. A saved set may come the same way.
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { ask } from "../ask.js";
import { FileButton } from "../parts/fields.js";
import { lazy } from "../parts/lazy.js";
import { Status } from "../parts/status.js";
import { rich } from "../translation/rich.js";
import { spoken, t } from "../translation/translate.js";
import { choiceOf, choose, chooseLanguage } from "./choice.js";
import { idOf, type ListOptions, partsOf } from "./file-options.js";
import { addToLibrary, removeFromLibrary } from "./library.js";
import type { ListChoice, OwnList, ReadList, Upload } from "./list.js";

const ListOptionFields = lazy(async () => (await import("./option-fields.js")).ListOptionFields);

type Files = Pick<Upload, "name" | "content" | "affixes">;

/** Opens the panel, and returns its file chooser. */
export function openListPanel(): HTMLInputElement {
  const panel = document.getElementById("lists") as HTMLDetailsElement;
  const chooser = panel.querySelector("[type=file]") as HTMLInputElement;
  panel.open = true;
  chooser.focus();
  return chooser;
}

// The page keeps copies, since it can read a chosen file only until that is next edited.
async function copiesOf(files: File[]): Promise<Files> {
  const affixes = files.find((file) => /\.aff$/i.test(file.name));
  const [list, ...others] = files.filter((file) => file !== affixes);
  if (!list || others.length > 0) throw new Error(t("Give one list, or a .dic file with its .aff file."));
  const copy = async (file: File): Promise<Blob> => new Blob([await file.arrayBuffer()]);
  return { name: list.name, content: await copy(list), affixes: affixes && (await copy(affixes)) };
}

/** A saved set, game or record is no word list. It names its format at one end, in any encoding. */
async function isOurOwn(file: File): Promise<boolean> {
  const ENOUGH = 65_536;
  const ends = await new Blob([file.slice(0, ENOUGH), file.slice(-ENOUGH)]).text().catch(() => "");
  return /"format"\s*:\s*"wordladder-/.test(ends.replaceAll("\0", ""));
}

async function read({ name, content, affixes }: Files, options: ListOptions): Promise<ReadList> {
  const upload = { name, content, affixes, options, stamp: Date.now() + Math.random() };
  const { fingerprint, summary } = await ask("readList", upload);
  return { id: idOf(fingerprint, options), summary, ...upload };
}

/** A link's options are for the sender's file. The same words in another form may need none of them. */
async function readForLink(files: Files, { id, options = {} }: ListChoice): Promise<ReadList> {
  const asSent = read(files, options);
  const first = await asSent.catch(() => null);
  if (first?.id === id) return first;
  const plain = await read(files, partsOf(id).options).catch(() => null);
  return plain && (plain.id === id || !first) ? plain : asSent;
}

function useDropping(onDrop: (files: File[]) => void): void {
  useEffect(() => {
    const handle = (event: DragEvent): void => {
      if (!event.dataTransfer?.types.includes("Files")) return;
      event.preventDefault();
      document.body.classList.toggle("dropping", event.type === "dragover");
      if (event.type === "drop") onDrop([...event.dataTransfer.files]);
    };
    const watching = new AbortController();
    for (const type of ["dragover", "dragleave", "drop"] as const) addEventListener(type, handle, watching);
    return () => watching.abort();
  });
}

/** A stored summary is in the language that was spoken when its list was read, so it is asked for again. */
function useSummary(own: OwnList | undefined, isShown: boolean): string | undefined {
  const [fresh, setFresh] = useState<{ stamp: number; summary: string }>();
  useEffect(() => {
    if (!own || !isShown) return;
    // If the list cannot be read just now, the stored summary will do.
    ask("readList", own).then(
      ({ summary }) => setFresh({ stamp: own.stamp, summary }),
      () => {},
    );
  }, [own?.stamp, isShown, spoken()]);
  return fresh?.stamp === own?.stamp ? fresh?.summary : own?.summary;
}

export function ListPanel({ choice, own }: { choice: ListChoice; own?: OwnList }) {
  // A file is pending while it is being read, and after it has failed, since other options may mend it.
  const [pending, setPending] = useState<{ files?: Files; options: ListOptions; error?: string }>();
  const [remark, setRemark] = useState<{ id: string; text: () => string }>();
  const [isOpen, setIsOpen] = useState(false);
  const summary = useSummary(own, isOpen);
  const attempts = useRef(0);
  const needed = choice.isOwn && !own ? choice : undefined;

  function dropPending(): void {
    attempts.current++;
    setPending(undefined);
  }
  useLayoutEffect(dropPending, [choice.id]);

  async function open(given: Files | Promise<Files>, options: ListOptions): Promise<void> {
    const attempt = ++attempts.current;
    let files = given instanceof Promise ? undefined : given;
    setPending({ files, options });
    try {
      files = await given;
      const found = await (needed && options === needed.options
        ? readForLink(files, needed)
        : read(files, options));
      if (attempt !== attempts.current) return;
      const { list, isKept } = await addToLibrary(found);
      if (attempt !== attempts.current) return;
      const { id, name, label } = list;
      // The new list may change the language of the controls, so these are worded when they are drawn.
      const remarks = () => [
        label !== name && t("Another file here has the same name, so this one is called {label}.", { label }),
        !isKept && t("This browser will not keep it, so it lasts until the page is reloaded."),
        needed &&
          needed.id !== id &&
          t("It is not the list that the link was made with, so the puzzles may differ."),
      ];
      setRemark({ id, text: () => remarks().filter(Boolean).join("\n") });
      setPending(undefined);
      choose(choiceOf(list));
    } catch (error) {
      if (attempt === attempts.current) setPending({ files, options, error: (error as Error).message });
    }
  }

  async function openSet(file: File): Promise<void> {
    dropPending();
    try {
      const { openSavedSet } = await import("../set/open.js");
      await openSavedSet(file, { id: own?.id ?? (needed ? "en" : choice.id), own });
    } catch (error) {
      openListPanel();
      setPending({ options: {}, error: (error as Error).message });
    }
  }

  async function take(files: File[]): Promise<void> {
    if (!files[0]) return;
    const attempt = ++attempts.current;
    const isSet = await isOurOwn(files[0]);
    if (attempt !== attempts.current) return;
    if (isSet) return openSet(files[0]);
    openListPanel();
    // Options describe one file. They stay for an edited copy of it, and go for any other.
    const before = pending ? { name: pending.files?.name, options: pending.options } : own;
    const isSame = before && (before.name === undefined || files.some(({ name }) => name === before.name));
    void open(copiesOf(files), isSame ? before.options : (needed?.options ?? {}));
  }
  useDropping(take);

  function useEnglish(): void {
    dropPending();
    chooseLanguage("en");
  }

  const current = pending ? pending.files : own;
  const inUse = choice.isOwn ? choice.name : t("built-in {language}", { language: choice.name });
  const told = [summary, remark?.id === choice.id && remark.text()].filter(Boolean).join("\n");
  return (
    <details id="lists" onToggle={(event) => setIsOpen(event.currentTarget.open)}>
      <summary>{rich("Word list: {name}", { name: <bdi id="list-name">{inUse}</bdi> })}</summary>
      <p class="quiet">
        {t(
          "Choose a list of your own, or drop it anywhere on the page. It is kept on this device, and never leaves it. For Hunspell, give the .dic and .aff files together.",
        )}
      </p>
      <div class="row">
        <FileButton label={t("Choose a file")} multiple onChoose={take} />
        {(choice.id !== "en" || pending) && <button onClick={useEnglish}>{t("Use built-in English")}</button>}
        {own && (
          <button onClick={() => (useEnglish(), void removeFromLibrary(own.label))}>
            {t("Remove it from this device")}
          </button>
        )}
      </div>
      <Status id="list-status" plain busy={!!pending && !pending.error} busyText={t("Reading…")}>
        {pending?.error
          ? `${pending.error}\n${t("The list in use is still {name}.", { name: inUse })}`
          : told}
      </Status>
      {current && (
        <ListOptionFields
          content={current.content}
          options={pending?.options ?? own?.options ?? {}}
          onChange={(options) => void open(current, options)}
        />
      )}
    </details>
  );
}
