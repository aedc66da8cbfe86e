package org.sandtable.debug.machine;

import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.sandtable.compiler.ir.Global;
import org.sandtable.compiler.link.Image;
import org.sandtable.compiler.link.Region;
import org.sandtable.compiler.run.Memory;
import org.sandtable.debug.session.Suspension;
import org.sandtable.debug.values.ExpressionException;

/** The names of a program's addresses, both ways. */
public final class Labels {
    /** What lies before a name's last part: a seat and a module. */
    private static final Pattern QUALIFIER = Pattern.compile("^[\\w:.']*[.:]");

    private record Label(String name, Region region) {}

    /** By address. The arrays of functions are left out, since they share their memory. */
    private final NavigableMap<Integer, Label> labels = new TreeMap<>();

    public Labels(Image image) {
        image.memoryMap().items().forEach(item -> add(item.name(), item.address(), item.size()));
        image.debugTable().globals().forEach((global, address) -> {
            if (global.storage() != Global.Storage.FRAME) {
                add(global.name(), address, global.type().size());
            }
        });
    }

    private void add(String name, int address, int size) {
        if (size > 0) {
            labels.put(address, new Label(name, new Region(address, address + size)));
        }
    }

    static String unqualified(String name) {
        return QUALIFIER.matcher(name).replaceFirst("");
    }

    /** What begins there. */
    Optional<String> at(int address) {
        return Optional.ofNullable(labels.get(address)).map(label -> unqualified(label.name()));
    }

    /** What holds the address, as {@code board+12}. */
    public Optional<String> around(int address) {
        return Optional.ofNullable(labels.floorEntry(address))
                .map(Map.Entry::getValue)
                .filter(label -> label.region().contains(address))
                .map(label -> unqualified(label.name())
                        + (address == label.region().start()
                                ? ""
                                : "+" + (address - label.region().start())));
    }

    /** @param text a register, a name with as much of its module as makes it plain, or a hexadecimal number */
    public int addressOf(String text, Suspension stop) throws ExpressionException {
        String wanted = text.strip();
        Integer register = stop.registers().get(wanted.toUpperCase(Locale.ROOT));
        if (register != null) {
            return register;
        }
        List<Label> named = labels.values().stream()
                .filter(label -> Stream.of(".", ":").anyMatch(joint -> (joint + label.name()).endsWith(joint + wanted)))
                .toList();
        List<String> names = named.stream().map(Label::name).distinct().toList();
        if (names.size() > 1 && !names.contains(wanted)) {
            throw new ExpressionException("'" + wanted + "' could be " + String.join(" or ", names));
        }
        return named.stream()
                .filter(label -> names.size() == 1 || label.name().equals(wanted))
                .map(label -> label.region().start())
                .findFirst()
                .or(() -> Numerals.parse(wanted, 16).stream().boxed().findFirst())
                .filter(address -> address >= 0 && address < Memory.SIZE)
                .orElseThrow(() -> new ExpressionException("'" + wanted
                        + "' is not a register, a function, a module's variable or an address from 0 to FFFF"));
    }
}
