// The player's files, in IndexedDB. "files" has each one's size and time, and "parts" its bytes,
// keyed by name and offset, so that adding to a file does not rewrite it.
window.mechduelFiles = (() => {
  const result = request => new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });

  let opened;
  function database() {
    opened ??= (async () => {
      const request = indexedDB.open("mechduel", 1);
      request.onupgradeneeded = () => {
        request.result.createObjectStore("files", {keyPath: "name"});
        request.result.createObjectStore("parts");
      };
      const db = await result(request);
      db.onclose = db.onversionchange = () => {
        db.close();
        opened = undefined;
      };
      return db;
    })();
    opened.catch(() => { opened = undefined; });
    return opened;
  }

  // Runs some work as one transaction: all of it is stored, or none.
  async function transact(mode, work) {
    const tx = (await database()).transaction(["files", "parts"], mode);
    const ended = new Promise(resolve => { tx.oncomplete = tx.onabort = event => resolve(event.type); });
    let value;
    try {
      value = await work(tx.objectStore("files"), tx.objectStore("parts"));
    } catch (error) {
      try { tx.abort(); } catch { /* it has ended by itself */ }
      throw tx.error ?? error;
    }
    if (await ended === "abort") throw tx.error ?? new DOMException("", "AbortError");
    return value;
  }

  const partsOf = name => IDBKeyRange.bound([name, 0], [name, Infinity]);
  // "0" is the character after "/".
  const within = folder => [folder + "/", folder + "0"];

  function joined(chunks) {
    const bytes = new Uint8Array(chunks.reduce((size, chunk) => size + chunk.length, 0));
    let offset = 0;
    for (const chunk of chunks) {
      bytes.set(chunk, offset);
      offset += chunk.length;
    }
    return bytes;
  }

  async function describe(files, name) {
    const file = await result(files.get(name));
    if (!file) throw new DOMException(name, "NotFoundError");
    return file;
  }

  const bytesOf = async (parts, name) => joined(await result(parts.getAll(partsOf(name))));

  function erase(files, parts, name) {
    files.delete(name);
    parts.delete(partsOf(name));
  }

  function put(files, parts, name, bytes, modified) {
    parts.delete(partsOf(name));
    parts.put(bytes, [name, 0]);
    files.put({name, size: bytes.length, modified});
  }

  // Earlier releases kept each file in localStorage: the time of writing, a space, and the file gzipped in base64.
  const oldPrefix = "mechduel/";

  async function carryOver(key) {
    const value = localStorage.getItem(key);
    if (value === null) return; // another tab has just carried it
    const [time, base64] = value.split(" ");
    const packed = new Blob([Uint8Array.from(atob(base64), letter => letter.charCodeAt(0))]);
    const bytes = new Uint8Array(await new Response(packed.stream().pipeThrough(new DecompressionStream("gzip"))).arrayBuffer());
    await transact("readwrite", async (files, parts) => {
      const first = key.slice(oldPrefix.length);
      for (let name = first, number = 2; ; number++) {
        if (!await result(files.get(name))) return put(files, parts, name, bytes, Number(time));
        if (indexedDB.cmp(await bytesOf(parts, name), bytes) === 0) return;
        name = first.replace(/(\.\w+)?$/, ` (${number})$1`);
      }
    });
    localStorage.removeItem(key);
  }

  return {
    // Gives the names of any files that could not be moved. They stay where they are, for the next visit.
    async migrate() {
      const left = [];
      for (const key of Object.keys(localStorage).filter(key => key.startsWith(oldPrefix))) {
        await carryOver(key).catch(() => left.push(key.slice(oldPrefix.length)));
      }
      return left;
    },
    read: name => transact("readonly", async (files, parts) => {
      await describe(files, name);
      return bytesOf(parts, name);
    }),
    readFolder: folder => transact("readonly", async (files, parts) => {
      const range = IDBKeyRange.bound(...within(folder).map(name => [name]));
      const [keys, chunks] = await Promise.all([result(parts.getAllKeys(range)), result(parts.getAll(range))]);
      const byName = new Map();
      keys.forEach(([name], i) => byName.set(name, joined([byName.get(name) ?? [], chunks[i]])));
      return byName;
    }),
    write: byName => transact("readwrite", (files, parts) => {
      byName.forEach((bytes, name) => put(files, parts, name, bytes, Date.now()));
    }),
    append: (name, size, bytes) => transact("readwrite", async (files, parts) => {
      const file = await result(files.get(name));
      if (file?.size !== size) throw new DOMException(name, "ChangedError");
      parts.put(bytes, [name, size]);
      files.put({name, size: size + bytes.length, modified: Date.now()});
    }),
    rename: (from, to) => transact("readwrite", async (files, parts) => {
      const file = await describe(files, from);
      const bytes = await bytesOf(parts, from);
      erase(files, parts, from);
      put(files, parts, to, bytes, file.modified);
    }),
    remove: name => transact("readwrite", (files, parts) => erase(files, parts, name)),
    list: folder => transact("readonly", files => result(files.getAll(IDBKeyRange.bound(...within(folder), false, true)))),
  };
})();
