package org.sandtable.ui.emulator.view;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Path;
import org.eclipse.jface.dialogs.MessageDialog;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.ImageData;
import org.eclipse.swt.graphics.ImageLoader;
import org.eclipse.swt.widgets.Shell;
import org.sandtable.games.AtomicFile;
import org.sandtable.machine.Picture;
import org.sandtable.ui.editors.widgets.FileChooser;

/** Saves a picture as a PNG file, pixel for pixel. */
public final class Screenshots {
    private static final String TITLE = "Save Screenshot";

    private Screenshots() {}

    static void offer(Shell shell, Picture picture) {
        new FileChooser(shell, TITLE).toSave("Pictures", "screenshot", ".png").ifPresent(file -> {
            try {
                save(picture, file);
            } catch (IOException e) {
                MessageDialog.openError(shell, TITLE, file + " cannot be written.");
            }
        });
    }

    public static void save(Picture picture, Path file) throws IOException {
        var loader = new ImageLoader();
        loader.data = new ImageData[] {Magnifier.fit(picture, picture.width(), picture.height())};
        var bytes = new ByteArrayOutputStream();
        loader.save(bytes, SWT.IMAGE_PNG);
        AtomicFile.write(file, bytes.toByteArray());
    }
}
