/** Runs in the page before its own scripts. It times what a reader would see. */
export function installProbe(workers) {
  if (workers) Object.defineProperty(navigator, "hardwareConcurrency", { value: workers });
  let lastStroke = 0;
  let onStroke = () => {};
  const { stroke } = CanvasRenderingContext2D.prototype;
  CanvasRenderingContext2D.prototype.stroke = function (...path) {
    lastStroke = performance.now();
    onStroke(this.canvas);
    return stroke.apply(this, path);
  };

  const changed = (scope, holds) =>
    new Promise((resolve) => {
      const observer = new MutationObserver(() => holds() && resolve(observer.disconnect()));
      observer.observe(scope, { subtree: true, attributes: true, childList: true, characterData: true });
    });
  const set = (input, value) => {
    input.value = value;
    input.dispatchEvent(new Event("input", { bubbles: true }));
  };

  globalThis.probe = {
    /** Sets a slider, and follows the figures under `selector` until all are drawn anew. Times are in nanoseconds. */
    async redraw(selector, slider, value) {
      const scope = document.querySelector(selector);
      const figures = [...scope.querySelectorAll("figure.figure")];
      let firstCurve = 0;
      onStroke = (canvas) => {
        if (!firstCurve && canvas.closest("figure:not([data-stale])")) firstCurve = performance.now();
      };
      const start = performance.now();
      set(scope.querySelector(slider), value);
      const allDone = () => lastStroke > start && figures.every(({ dataset }) => dataset.state === "done");
      await changed(scope, allDone);
      await new Promise(requestAnimationFrame);
      const since = (time) => (time - start) * 1e6;
      return { first: since(firstCurve), whole: since(performance.now()) };
    },

    /** The longest wait between ticks of a fast timer during a redraw. It bounds the longest task from above. */
    async longestGap(...redraw) {
      let longest = 0;
      let tick = performance.now();
      const timer = setInterval(() => {
        longest = Math.max(longest, performance.now() - tick);
        tick = performance.now();
      }, 4);
      await this.redraw(...redraw);
      clearInterval(timer);
      return longest * 1e6;
    },

    /** The time to the first new curve, when the slider moves again while the figure is being redrawn. */
    async interrupt(selector, slider, [before, after], milliseconds) {
      set(document.querySelector(selector).querySelector(slider), before);
      await new Promise((resolve) => setTimeout(resolve, milliseconds));
      return (await this.redraw(selector, slider, after)).first;
    },

    async scrub(trial) {
      const inspector = document.querySelector(".inspector");
      const start = performance.now();
      set(inspector.querySelector("input[type=range]"), trial);
      const shown = () => inspector.querySelector(".why .eyebrow")?.textContent.includes(trial.toLocaleString("en"));
      await changed(inspector, () => inspector.dataset.state === "done" && shown());
      return (performance.now() - start) * 1e6;
    },

    /** Scrolls the whole page at a brisk 1,000 px a second, and gives the time between frames, in rising order. */
    async scroll() {
      const gaps = [];
      let last = await new Promise(requestAnimationFrame);
      while (scrollY + innerHeight < document.documentElement.scrollHeight - 1) {
        const now = await new Promise(requestAnimationFrame);
        gaps.push((now - last) * 1e6);
        scrollBy({ top: Math.ceil(now - last), behavior: "instant" });
        last = now;
      }
      return gaps.sort((a, b) => a - b);
    },

    async edit(slider, values) {
      for (const value of values) {
        set(document.querySelector(slider), value);
        await new Promise((resolve) => setTimeout(resolve, 30));
      }
    },
  };
}
