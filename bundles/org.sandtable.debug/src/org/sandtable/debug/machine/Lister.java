package org.sandtable.debug.machine;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.sandtable.compiler.assembly.Decoded;
import org.sandtable.compiler.ir.Expr;
import org.sandtable.compiler.ir.Local;
import org.sandtable.compiler.ir.Mark;
import org.sandtable.compiler.ir.Position;
import org.sandtable.compiler.ir.Width;
import org.sandtable.compiler.link.DebugTable;
import org.sandtable.compiler.link.Home;
import org.sandtable.compiler.link.Region;
import org.sandtable.compiler.run.Memory;
import org.sandtable.debug.session.Suspension;
import org.sandtable.games.Build;

/** Makes one {@link Listing}. */
final class Lister {
    /** Bytes to show where no function says how far the code goes. */
    private static final int STRETCH = 96;

    private final Build build;
    private final Suspension stop;
    private final Cpu cpu;
    private final Labels labels;
    private final Optional<DebugTable.Code> function;
    private final Region region;
    private final NavigableMap<Integer, List<Mark>> statements;
    private final Map<Path, List<String>> sources = new HashMap<>();
    private final List<Listing.Line> lines = new ArrayList<>();
    private Optional<Mark> statement = Optional.empty();

    Lister(Build build, Suspension stop, int address) {
        this.build = build;
        this.stop = stop;
        cpu = Cpu.of(build);
        labels = new Labels(build.image());
        DebugTable table = build.image().debugTable();
        function = table.codeAt(address);
        int start = cpu == Cpu.TMS9900 ? address & ~1 : address;
        region =
                function.map(DebugTable.Code::region).orElse(new Region(start, Math.min(start + STRETCH, Memory.SIZE)));
        statements = Functions.statementsOf(table)
                .filter(site -> region.contains(site.address()))
                .collect(Collectors.groupingBy(
                        DebugTable.Site::address,
                        TreeMap::new,
                        Collectors.mapping(DebugTable.Site::mark, Collectors.toList())));
    }

    Listing listing() {
        int next = stop.registers().get("PC");
        for (int address = region.start(); address < region.end(); ) {
            statements.getOrDefault(address, List.of()).forEach(this::begin);
            Decoded instruction = cpu.decode(stop.memory(), address);
            lines.add(new Listing.Code(instruction, bytesOf(instruction), namesIn(instruction)));
            // Data among assembly language can put the reading out of step, but the program counter never is.
            address = address < next && next < instruction.end() ? next : instruction.end();
        }
        String title = function.map(DebugTable.Code::name)
                .or(() -> labels.around(region.start()))
                .orElse("Outside the program");
        return new Listing(title, List.copyOf(lines));
    }

    private void begin(Mark mark) {
        Position position = mark.position();
        boolean sameLine = statement
                .map(Mark::position)
                .filter(last -> last.line() == position.line() && last.file().equals(position.file()))
                .isPresent();
        List<String> text = sources.computeIfAbsent(position.file(), file -> build.source(file).stream()
                .flatMap(source -> source.text().lines())
                .toList());
        if (!sameLine && position.line() <= text.size()) {
            lines.add(new Listing.Source(position, text.get(position.line() - 1).strip()));
        }
        statement = Optional.of(mark);
    }

    private String bytesOf(Decoded instruction) {
        Width unit = cpu == Cpu.TMS9900 ? Width.WORD : Width.BYTE;
        return IntStream.iterate(instruction.address(), at -> at < instruction.end(), at -> at + unit.size())
                .mapToObj(at ->
                        cpu.hex(stop.memory().read(unit, at), 2 * unit.size()).substring(1))
                .collect(Collectors.joining(" "));
    }

    private String namesIn(Decoded instruction) {
        return instruction.references().stream()
                .map(this::nameOf)
                .flatMap(Optional::stream)
                .distinct()
                .collect(Collectors.joining(", "));
    }

    private Optional<String> nameOf(Decoded.Reference reference) {
        if (reference instanceof Decoded.WorkspaceRegister register) {
            return localIn(new Home.Register(register.name())::equals).map(name -> register.name() + " = " + name);
        } else if (reference instanceof Decoded.Direct direct) {
            return nameOf(stop.registers().get("DP") << 8 | direct.offset());
        } else if (reference instanceof Decoded.Address address) {
            return nameOf(address.value());
        }
        return labels.at(((Decoded.Constant) reference).value());
    }

    private Optional<String> nameOf(int address) {
        if (region.contains(address) && statements.floorKey(address) != null) {
            List<Mark> marks = statements.floorEntry(address).getValue();
            return Optional.of("line " + marks.get(marks.size() - 1).position().line());
        }
        return localIn(home -> home instanceof Home.Cell cell
                        && address >= cell.address()
                        && address < cell.address() + cell.width().size())
                .or(() -> labels.around(address));
    }

    /** Locals share their homes, so only an opponent's statement, which lists its variables, can tell whose one is. */
    private Optional<String> localIn(Predicate<Home> wanted) {
        Map<Local, Home> homes = function.map(DebugTable.Code::homes).orElse(Map.of());
        return statement.stream()
                .flatMap(mark -> mark.values().stream())
                .filter(variable -> variable.value() instanceof Expr.Read read && wanted.test(homes.get(read.local())))
                .map(Mark.Operand::name)
                .findFirst();
    }
}
