package org.sandtable.debug.recording;

import com.google.common.collect.Comparators;
import java.util.Comparator;
import java.util.HexFormat;
import java.util.List;
import java.util.Optional;
import org.sandtable.compiler.Seating;
import org.sandtable.debug.history.Input;
import org.sandtable.debug.history.Moment;
import org.sandtable.games.Build;
import org.sandtable.machine.Key;

/**
 * Who played and what was done, as {@code recording.json} has it. The records here are the file format.
 *
 * @param blue absent, like {@code red}, for a person
 */
record StoredRun(int format, String blue, String red, Time start, Time end, List<StoredInput> inputs) {
    static final int FORMAT = 1;

    /** Ten minutes of frames. A game is handed over as its program boots, and the way there cannot be suspended. */
    private static final int LATEST_START = 36_000;

    enum Kind {
        PRESS,
        RELEASE,
        RELEASE_ALL,
        POKE,
        SET_REGISTER
    }

    record Time(long frame, long cycles, int mark) {
        static Time of(Moment moment) {
            return new Time(moment.frame(), moment.cycles(), moment.mark());
        }

        Moment moment() {
            var moment = new Moment(frame, cycles, mark);
            Checks.require(!moment.isBefore(Moment.POWER_ON), "time");
            return moment;
        }
    }

    /**
     * @param name of a key or a register
     * @param number an address, or a register's value
     * @param bytes in hexadecimal
     */
    record StoredInput(Time at, Kind kind, String name, Integer number, String bytes) {
        static StoredInput of(Input input) {
            Time at = Time.of(input.moment());
            if (input.action() instanceof Input.Press press) {
                return new StoredInput(at, Kind.PRESS, press.key().name(), null, null);
            } else if (input.action() instanceof Input.Release release) {
                return new StoredInput(at, Kind.RELEASE, release.key().name(), null, null);
            } else if (input.action() instanceof Input.Poke poke) {
                return new StoredInput(
                        at, Kind.POKE, null, poke.address(), HexFormat.of().formatHex(poke.bytes()));
            } else if (input.action() instanceof Input.SetRegister set) {
                return new StoredInput(at, Kind.SET_REGISTER, set.register(), set.value(), null);
            }
            return new StoredInput(at, Kind.RELEASE_ALL, null, null, null);
        }

        Input input(List<String> registers) {
            Checks.require(kind != Kind.SET_REGISTER || registers.contains(name), "register");
            return new Input(
                    at.moment(),
                    switch (kind) {
                        case PRESS -> new Input.Press(new Key(name));
                        case RELEASE -> new Input.Release(new Key(name));
                        case RELEASE_ALL -> new Input.ReleaseAll();
                        case POKE ->
                            new Input.Poke(
                                    Checks.address(number), HexFormat.of().parseHex(bytes));
                        case SET_REGISTER -> new Input.SetRegister(name, number);
                    });
        }
    }

    static StoredRun of(Recording recording) {
        Seating players = recording.build().players();
        return new StoredRun(
                FORMAT,
                players.blue().orElse(null),
                players.red().orElse(null),
                Time.of(recording.start()),
                Time.of(recording.end()),
                recording.inputs().stream().map(StoredInput::of).toList());
    }

    Seating players() {
        return new Seating(Optional.ofNullable(blue), Optional.ofNullable(red));
    }

    /** @param registers those that the computer has */
    Recording recording(Build build, List<String> registers) {
        List<Input> done = inputs.stream().map(input -> input.input(registers)).toList();
        Checks.require(Comparators.isInOrder(done, Comparator.comparing(Input::moment)), "order of inputs");
        Checks.require(start.frame() <= LATEST_START && !end.moment().isBefore(start.moment()), "start");
        return new Recording(build, done, start.moment(), end.moment());
    }
}
