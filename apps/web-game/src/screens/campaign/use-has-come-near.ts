import { useEffect, useRef, useState } from 'react';

/** Whether an element has been within a screen of the window. A map of 120 boards draws only those. */
export function useHasComeNear() {
  const ref = useRef<HTMLElement>(null);
  const [hasComeNear, setHasComeNear] = useState(false);
  useEffect(() => {
    const watcher = new IntersectionObserver(
      (sightings) => sightings.some(({ isIntersecting }) => isIntersecting) && setHasComeNear(true),
      { rootMargin: '100%' },
    );
    if (ref.current) watcher.observe(ref.current);
    return () => watcher.disconnect();
  }, []);
  return { ref, hasComeNear };
}
