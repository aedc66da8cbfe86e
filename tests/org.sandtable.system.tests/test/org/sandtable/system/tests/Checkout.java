package org.sandtable.system.tests;

import java.nio.file.Path;

/** The files of the source tree that tests read. */
public final class Checkout {
    public static final Path ROOT = Path.of(System.getProperty("sandtable.root"));

    private Checkout() {}

    public static Path scenario(String name) {
        return ROOT.resolve("scenarios").resolve(name);
    }
}
