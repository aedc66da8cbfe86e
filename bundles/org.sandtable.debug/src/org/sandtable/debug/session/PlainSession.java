package org.sandtable.debug.session;

import java.util.ArrayList;
import java.util.List;
import org.sandtable.debug.history.Input;
import org.sandtable.debug.history.Moment;
import org.sandtable.debug.recording.Recording;
import org.sandtable.disk.DiskException;
import org.sandtable.games.Build;
import org.sandtable.machine.Computer;
import org.sandtable.machine.Computers;
import org.sandtable.machine.Key;

/** A session without a debugger. It notes the keys, and costs nothing else. */
public final class PlainSession implements Session {
    private final List<Input> inputs = new ArrayList<>();
    private Build build;
    private Computer computer;

    public PlainSession(Build build) throws DiskException {
        this.build = build;
        computer = Computers.boot(build.disk());
    }

    @Override
    public void advance() {
        computer.runFrame();
    }

    @Override
    public Pace pace() {
        return Pace.REAL_TIME;
    }

    @Override
    public Computer computer() {
        return computer;
    }

    @Override
    public Build build() {
        return build;
    }

    @Override
    public void press(Key key) {
        record(new Input.Press(key));
    }

    @Override
    public void release(Key key) {
        record(new Input.Release(key));
    }

    private void record(Input.Action action) {
        inputs.add(new Input(Moment.of(computer), action));
        action.applyTo(computer);
    }

    @Override
    public void reset() throws DiskException {
        byte[] disk = computer.disk();
        computer = Computers.boot(disk);
        build = build.withDisk(disk);
        inputs.clear();
    }

    @Override
    public boolean isInThePast() {
        return false;
    }

    @Override
    public Recording recording() {
        return new Recording(build, List.copyOf(inputs), Moment.POWER_ON, Moment.of(computer));
    }
}
