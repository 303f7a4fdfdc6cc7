import { settings } from '../../services/settings/settings';
import { createStore, useStore } from '../../services/storage/store';

/** What the settings and the system come to, for pictures that no style sheet reaches. */
export const appearance = createStore<{ theme: 'light' | 'dark'; isCalm: boolean }>({
  theme: 'light',
  isCalm: false,
});

export const useAppearance = () => useStore(appearance);

/** Keeps the page's language, theme and motion in step with the settings and the system. */
export function followAppearance(): void {
  const darkSystem = matchMedia('(prefers-color-scheme: dark)');
  const calmSystem = matchMedia('(prefers-reduced-motion: reduce)');
  const root = document.documentElement;

  function apply(): void {
    const { language, theme, motion } = settings.get();
    const isDark = theme === 'system' ? darkSystem.matches : theme === 'dark';
    root.lang = language === 'zh' ? 'zh-Hans' : 'en';
    root.dataset.theme = isDark ? 'dark' : 'light';
    root.dataset.motion = motion === 'reduced' || calmSystem.matches ? 'reduced' : 'full';
    appearance.update(() => ({ theme: isDark ? 'dark' : 'light', isCalm: isMotionReduced() }));
    const sky = getComputedStyle(root).getPropertyValue('--sky');
    document.querySelector('meta[name="theme-color"]')?.setAttribute('content', sky);
  }

  apply();
  settings.subscribe(apply);
  darkSystem.addEventListener('change', apply);
  calmSystem.addEventListener('change', apply);
}

export function isMotionReduced(): boolean {
  return document.documentElement.dataset.motion === 'reduced';
}
