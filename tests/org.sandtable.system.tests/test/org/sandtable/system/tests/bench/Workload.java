package org.sandtable.system.tests.bench;

import java.nio.file.Path;
import org.sandtable.lab.Trial.Ground;
import org.sandtable.system.tests.Checkout;

/** A scenario with its own opponent in both seats, and games for a few seconds on either ground. */
enum Workload {
    STRATEGO("stratego", 2000, 300, 6),
    WARGAME("invasion-north", 30, 3000, 40);

    final String scenario;
    final int turns;
    final int onJvm;
    final int onMachine;

    Workload(String scenario, int turns, int onJvm, int onMachine) {
        this.scenario = scenario;
        this.turns = turns;
        this.onJvm = onJvm;
        this.onMachine = onMachine;
    }

    int games(Ground ground) {
        return ground == Ground.JVM ? onJvm : onMachine;
    }

    Path folder() {
        return Checkout.scenario(scenario);
    }
}
