import { Component, type ReactNode } from 'react';
import { t } from '../../i18n/words.ts';
import { exportBackup, exportPlan } from '../files/files.ts';
import { startEmptyPlan } from '../plans/new-plan.ts';

/** For a fault outside every `Boundary`. The plans and their undo steps live outside React, and outlast the fault. */
export class CrashGuard extends Component<{ children: ReactNode }, { cause: string | null }> {
  override state = { cause: null };

  static getDerivedStateFromError(error: unknown): { cause: string } {
    return { cause: String(error) };
  }

  override render(): ReactNode {
    if (this.state.cause === null) return this.props.children;
    const retry = (): void => this.setState({ cause: null });
    const startOver = (): void => {
      startEmptyPlan();
      retry();
    };
    const actions: [string, () => void][] = [
      [t('load.retry'), retry],
      [t('storage.saveFile'), exportPlan],
      [t('plan.backup'), exportBackup],
      [t('crash.reload'), () => location.reload()],
      [t('plan.startEmpty'), startOver],
    ];
    return (
      <main className="card crash" data-crashed>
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
