import { useBadLinkText } from '../../linked/bad-link-text';
import type { ImportFault } from '../worker/read-import';
import { useImportText } from './import-text';

export function ImportFaults({ faults }: { faults: readonly ImportFault[] }) {
  const t = useImportText();
  const { causes, python } = useBadLinkText();
  return faults.map((fault) => {
    const { code, line } = fault;
    const detail = code === 'cut-off' || code === 'damaged-code' ? python : t.detail(fault);
    return (
      <div key={`${line} ${fault.message}`} className="import-fault">
        <p className="tone-danger">
          {line !== undefined && t.line(line)}
          {t.causes[code] ?? causes[code] ?? t.unreadable}
        </p>
        {detail && <p className="soft">{detail}</p>}
      </div>
    );
  });
}
