import { defineText } from '../../services/settings/language';

export const useSharedText = defineText(
  { shared: 'Shared level', best: 'Your best' },
  { shared: '分享的关卡', best: '最佳成绩' },
);
