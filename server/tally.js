'use strict';
// Counts the bytes that unfinished things hold, so that no more begin while those are too many.

exports.Tally = class {
  /** @type {((value: unknown) => void)[]} */
  #waiting = [];
  #bytes = 0;
  #most;

  /** @param {number} most */
  constructor(most) {
    this.#most = most;
  }

  /**
   * @param {number} bytes
   * @param {Promise<unknown>} until
   */
  hold(bytes, until) {
    this.#bytes += bytes;
    const release = () => {
      this.#bytes -= bytes;
      if (this.#bytes <= this.#most) for (const wake of this.#waiting.splice(0)) wake(undefined);
    };
    void until.then(release, release);
  }

  /** @returns {Promise<unknown> | undefined} What to wait for until there is room, unless there is. */
  room = () => (this.#bytes > this.#most ? new Promise((wake) => this.#waiting.push(wake)) : undefined);
};
