import { useEffect, useMemo, useState } from "preact/hooks";

/**
 * Maps the items again whenever they are another list. If that `isSlow`, each gets a task of its own, so that input
 * gets in between, and the result is undefined until the last is done.
 */
export function useGradualMap<Item, Value>(items: Item[], map: (item: Item) => Value, isSlow: boolean) {
  const values = useMemo(() => (isSlow ? [] : items.map(map)), [items]);
  const [, setFinished] = useState<Value[] | undefined>(undefined);
  useEffect(() => {
    if (values.length === items.length) return;
    let timer = setTimeout(function next() {
      values.push(map(items[values.length] as Item));
      if (values.length < items.length) timer = setTimeout(next);
      else setFinished(values);
    });
    return () => clearTimeout(timer);
  }, [values]);
  return values.length === items.length ? values : undefined;
}
