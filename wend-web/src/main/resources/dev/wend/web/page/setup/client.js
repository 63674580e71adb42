import { toBase64, upload } from "../base/bytes.js";
import { download } from "../base/dom.js";
import { MODES, catalogue } from "./setup.js";

/** @import { Run } from "../model/run.js" */
/** @import { Setup } from "./setup.js" */

/**
 * @param {Setup} setup
 * @param {string} lane
 */
function order(setup, lane) {
  const chosen = [
    ...Object.entries(setup.values.instance),
    ...setup.optionsOf(lane).map(({ name }) => [name, setup.values[lane][name]]),
    ["seed", setup.seed],
  ];
  const files = Object.entries(setup.files).map(([option, { name, base64 }]) => {
    if (base64) return [option, { name, base64 }];
    if (base64 === undefined && Object.hasOwn(catalogue.files, name))
      return [option, upload(name, catalogue.files[name])];
    throw new RangeError(
      `Load ${name} again: it is empty, or was too long to be kept in the address.`,
    );
  });
  return {
    command: MODES[setup.mode].command,
    problem: setup.problem.name,
    values: Object.fromEntries(chosen.filter(([, value]) => value)),
    files: Object.fromEntries(files),
  };
}

/**
 * Has the server run a lane, and reads what it says into `run`. Aborting ends the search.
 * @param {Setup} setup
 * @param {string} lane
 * @param {Run} run
 * @param {AbortSignal} signal
 * @param {() => void} onNews
 */
export async function request(setup, lane, run, signal, onNews) {
  try {
    const response = await fetch("/run", {
      method: "POST",
      body: JSON.stringify(order(setup, lane)),
      signal,
    });
    await run.read(/** @type {ReadableStream} */ (response.body), onNews);
    if (!run.isDone)
      run.error =
        "The run was ended without an answer: it passed a limit of 'wend serve', or its process died.";
  } catch (failure) {
    if (!signal.aborted) {
      run.error =
        failure instanceof RangeError
          ? failure.message
          : "The workbench does not answer. Is 'wend serve' still running?";
    }
  }
  run.isDone = true;
  onNews();
}

/**
 * Offers a run for download, as the file that --report would have written.
 * @param {Run} run
 */
export async function saveReport(run) {
  const empty = await (await fetch("/empty-report")).text();
  const gzipped = await new Response(
    new Blob(run.text).stream().pipeThrough(new CompressionStream("gzip")),
  ).arrayBuffer();
  const end = empty.lastIndexOf("</script>");
  const page = new Blob(
    [empty.slice(0, end), toBase64(new Uint8Array(gzipped)), empty.slice(end)],
    { type: "text/html" },
  );
  download(`wend-${run.words[0]}-${run.problem}.html`, page);
}
