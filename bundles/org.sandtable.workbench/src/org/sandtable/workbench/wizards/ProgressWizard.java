package org.sandtable.workbench.wizards;

import java.lang.reflect.InvocationTargetException;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.BooleanSupplier;
import org.eclipse.core.runtime.IProgressMonitor;
import org.eclipse.core.runtime.Status;
import org.eclipse.core.runtime.SubMonitor;
import org.eclipse.jface.wizard.Wizard;
import org.eclipse.ui.statushandlers.StatusManager;

/** A wizard whose Finish works in the background, under a progress bar with a button that cancels it. */
abstract class ProgressWizard extends Wizard {
    @FunctionalInterface
    interface Work {
        /**
         * @param lastChance to be run before anything is changed for good; it throws if the user has cancelled
         * @return the rest, for the UI thread, which says whether the wizard is to close
         */
        BooleanSupplier run(Runnable lastChance);
    }

    ProgressWizard() {
        setNeedsProgressMonitor(true);
    }

    /** @return whether the wizard is to close */
    final boolean finishWith(String task, Work work) {
        var rest = new AtomicReference<BooleanSupplier>(() -> false);
        try {
            getContainer().run(true, true, monitor -> {
                SubMonitor progress = SubMonitor.convert(monitor, task, IProgressMonitor.UNKNOWN);
                rest.set(work.run(progress::checkCanceled));
            });
        } catch (InvocationTargetException e) {
            StatusManager.getManager()
                    .handle(Status.error(task + " failed", e.getCause()), StatusManager.SHOW | StatusManager.LOG);
        } catch (InterruptedException cancelled) {
            return false;
        }
        return rest.get().getAsBoolean();
    }

    /** Keeps the wizard open, with a message. */
    final boolean refuse(String message) {
        ((FormPage) getContainer().getCurrentPage()).setErrorMessage(message);
        return false;
    }
}
