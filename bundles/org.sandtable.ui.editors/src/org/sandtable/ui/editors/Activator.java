package org.sandtable.ui.editors;

import org.osgi.framework.BundleActivator;
import org.osgi.framework.BundleContext;

/** Keeps the checks that follow typing going for as long as the bundle is in use. */
public final class Activator implements BundleActivator {
    private final LiveChecks checks = new LiveChecks();

    @Override
    public void start(BundleContext context) {
        checks.start();
    }

    @Override
    public void stop(BundleContext context) throws InterruptedException {
        checks.stop();
        Markers.COMPILING.cancel();
        Markers.COMPILING.join(0, null);
    }
}
