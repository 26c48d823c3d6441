import { Component, type ReactNode } from 'react';
import { t } from '../../i18n/words.ts';
import { exportBackup, exportPlan } from '../files/files.ts';
import { startEmptyPlan } from '../navigation/TopBar.tsx';

/** The plans live outside React, so they can still be exported when the view has crashed. */
export class CrashGuard extends Component<{ children: ReactNode }, { cause: string | null }> {
  override state = { cause: null };

  static getDerivedStateFromError(error: unknown): { cause: string } {
    return { cause: String(error) };
  }

  override render(): ReactNode {
    if (this.state.cause === null) return this.props.children;
    const startOver = (): void => {
      startEmptyPlan();
      this.setState({ cause: null });
    };
    const actions: [string, () => void][] = [
      [t('storage.saveFile'), exportPlan],
      [t('plan.backup'), exportBackup],
      [t('crash.reload'), () => location.reload()],
      [t('plan.startEmpty'), startOver],
    ];
    return (
      <main className="card crash">
        <h1>{t('crash')}</h1>
        <p role="alert">{t('crash.hint')}</p>
        <p className="row">
          {actions.map(([label, run]) => (
            <button key={label} type="button" onClick={run}>
              {label}
            </button>
          ))}
        </p>
        <small className="muted">{this.state.cause}</small>
      </main>
    );
  }
}
