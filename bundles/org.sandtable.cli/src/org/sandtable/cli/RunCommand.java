package org.sandtable.cli;

import com.google.gson.JsonObject;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import javax.imageio.ImageIO;
import org.sandtable.disk.DiskException;
import org.sandtable.games.AtomicFile;
import org.sandtable.games.BuildException;
import org.sandtable.games.DiskExport;
import org.sandtable.machine.Computer;
import org.sandtable.machine.Computers;
import org.sandtable.machine.Halt;
import org.sandtable.machine.Picture;
import org.sandtable.model.text.SourceException;
import org.sandtable.model.text.SourceText;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "run",
        description = "Runs a scenario or a disk in the emulator, unthrottled and without a window.",
        footer = {
            "  sandtable run my-battle --frames 600 --screenshot title.png",
            "  sandtable run my-battle.dsk --frames 3600 --keys keys.txt --json"
        })
final class RunCommand extends Subcommand {
    @Parameters(
            paramLabel = "DIR|FILE.dsk",
            description = "A scenario's folder, or a disk image, which is not changed.")
    Path source;

    @Option(
            names = "--frames",
            required = true,
            paramLabel = "N",
            description = "How long to run, at 60 frames a second.")
    long frames;

    @Option(
            names = "--keys",
            paramLabel = "FILE",
            description = "A frame number and a key on each line, as in '120 ENTER'.")
    Path keys;

    @Option(names = "--screenshot", paramLabel = "FILE.png", description = "Saves the last frame.")
    Path screenshot;

    @Option(names = "--json", description = "Prints the result as JSON.")
    boolean json;

    @Override
    public Integer call() throws BuildException, InputException, SourceException {
        requireUsage(frames >= 0, "--frames cannot be negative");
        Computer computer = boot();
        KeyScript script = keys == null
                ? KeyScript.NONE
                : KeyScript.read(SourceText.read(keys), computer.keyboard().keys());
        long start = System.nanoTime();
        while (computer.frames() < frames && computer.halt().isEmpty()) {
            script.at(computer.frames()).forEach(computer.keyboard()::type);
            computer.runFrame();
            // The reported time stands for a run that someone could watch.
            computer.picture();
        }
        double hostSeconds = (System.nanoTime() - start) / 1e9;
        if (screenshot != null) {
            save(computer.picture());
        }
        report(computer, hostSeconds);
        Optional<Halt> fault = computer.halt().filter(halt -> halt.kind() == Halt.Kind.FAULT);
        if (fault.isPresent()) {
            throw new InputException(
                    source, "The computer stopped: " + fault.get().message());
        }
        return 0;
    }

    private Computer boot() throws BuildException, InputException {
        try {
            return Computers.boot(Files.isDirectory(source) ? load(source).disk() : readDisk());
        } catch (DiskException e) {
            throw new InputException(source, e.getMessage());
        }
    }

    private byte[] readDisk() throws InputException {
        try {
            if (Files.size(source) > DiskExport.LARGEST_DISK) {
                throw new InputException(source, "This file is too large to be a disk image");
            }
            return Files.readAllBytes(source);
        } catch (IOException e) {
            throw new InputException(source, "This cannot be read: " + AtomicFile.reasonFor(e));
        }
    }

    private void save(Picture picture) throws InputException {
        var image = new BufferedImage(picture.width(), picture.height(), BufferedImage.TYPE_INT_RGB);
        image.setRGB(0, 0, picture.width(), picture.height(), picture.pixels(), 0, picture.width());
        try {
            AtomicFile.stream(screenshot, png -> ImageIO.write(image, "png", png));
        } catch (IOException e) {
            throw InputException.unwritable(screenshot, e);
        }
    }

    private void report(Computer computer, double hostSeconds) {
        boolean reset =
                computer.halt().filter(halt -> halt.kind() == Halt.Kind.RESET).isPresent();
        if (json) {
            var result = new JsonObject();
            result.addProperty("frames", computer.frames());
            result.addProperty("emulatedSeconds", computer.seconds());
            result.addProperty("hostSeconds", hostSeconds);
            result.addProperty("reset", reset);
            out().println(result);
        } else {
            print(
                    "Ran %,d frames, %.2f emulated seconds, in %.2f seconds%s.",
                    computer.frames(),
                    computer.seconds(),
                    hostSeconds,
                    reset ? "; then the game reset the computer" : "");
        }
    }
}
