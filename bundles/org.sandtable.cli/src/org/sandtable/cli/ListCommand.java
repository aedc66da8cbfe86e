package org.sandtable.cli;

import com.google.gson.JsonArray;
import com.google.gson.JsonObject;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.sandtable.disk.Catalogue;
import org.sandtable.disk.Catalogue.Entry;
import org.sandtable.exchange.DiskListing;
import org.sandtable.exchange.DiskListing.Column;
import org.sandtable.model.text.Problem;
import org.sandtable.model.text.SourceException;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "list",
        description = "Lists the files on any TI or RS-DOS disk image, and says what is wrong with it.",
        footer = {"  sandtable list my-battle.dsk"})
final class ListCommand extends Subcommand {
    @Parameters(paramLabel = "FILE", description = "A sector image, whatever its extension.")
    Path file;

    @Option(names = "--json", description = "Prints the listing as JSON.")
    boolean json;

    @Override
    public Integer call() throws SourceException {
        DiskListing disk = DiskListing.read(file);
        if (json) {
            out().println(toJson(disk));
        } else {
            printTable(disk);
        }
        List<String> faults = disk.catalogue().faults();
        faults.forEach(fault -> err().println(Problem.error(file, "damaged", fault)));
        return faults.isEmpty() ? 0 : Main.INPUT_AT_FAULT;
    }

    private void printTable(DiskListing disk) {
        List<Entry> files = disk.catalogue().files();
        String row = Stream.of(Column.values())
                .map(column -> (column.isFigure() ? "%" : "%-") + widthOf(column, files) + "s")
                .collect(Collectors.joining("  "));
        print("%s: %s", disk.title(), disk.format());
        if (!files.isEmpty()) {
            printRow(row, Column::heading);
            files.forEach(entry -> printRow(row, column -> column.cell(entry)));
        }
        out().println(disk.totals());
        if (disk.hasSource()) {
            out().println("It carries a scenario's source, for sandtable import.");
        }
    }

    private static int widthOf(Column column, List<Entry> files) {
        return files.stream()
                .mapToInt(entry -> column.cell(entry).length())
                .reduce(column.heading().length(), Math::max);
    }

    private void printRow(String format, Function<Column, String> cell) {
        out().println(format.formatted(Stream.of(Column.values()).map(cell).toArray())
                .stripTrailing());
    }

    private static JsonObject toJson(DiskListing disk) {
        Catalogue catalogue = disk.catalogue();
        var files = new JsonArray();
        catalogue.files().forEach(entry -> files.add(toJson(entry)));
        var faults = new JsonArray();
        catalogue.faults().forEach(faults::add);

        var result = new JsonObject();
        result.addProperty("fileSystem", catalogue.fileSystem() == Catalogue.FileSystem.TI ? "ti" : "rs-dos");
        result.addProperty("name", catalogue.name());
        result.addProperty("protected", catalogue.isProtected());
        result.addProperty("sides", catalogue.geometry().sides());
        result.addProperty("tracks", catalogue.geometry().tracks());
        result.addProperty("sectorsPerTrack", catalogue.geometry().sectorsPerTrack());
        result.addProperty("density", catalogue.geometry().density());
        result.addProperty("freeSectors", catalogue.freeSectors());
        result.addProperty("freeBytes", catalogue.freeBytes());
        result.addProperty("hasSource", disk.hasSource());
        result.add("files", files);
        result.add("faults", faults);
        return result;
    }

    private static JsonObject toJson(Entry entry) {
        var result = new JsonObject();
        result.addProperty("name", entry.file().name());
        result.addProperty("type", entry.file().type());
        result.addProperty("bytes", entry.file().size());
        result.addProperty("sectors", entry.sectors());
        result.addProperty("pieces", entry.pieces());
        result.addProperty("protected", entry.isProtected());
        result.addProperty("damaged", entry.isDamaged());
        return result;
    }
}
