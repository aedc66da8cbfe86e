package org.sandtable.workbench.tests.pages;

import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.GC;
import org.eclipse.swt.graphics.Image;
import org.eclipse.swt.graphics.ImageData;
import org.eclipse.swt.graphics.Point;
import org.eclipse.swt.graphics.RGB;
import org.eclipse.swt.graphics.Rectangle;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Label;
import org.eclipse.swt.widgets.Spinner;
import org.eclipse.swt.widgets.Text;
import org.sandtable.model.BattleMap;
import org.sandtable.model.Square;
import org.sandtable.model.Terrain;
import org.sandtable.model.view.WargameScenario;
import org.sandtable.scenario.map.Survey;
import org.sandtable.ui.editors.board.GridCanvas;
import org.sandtable.ui.editors.widgets.Tiles;

/** The map editor. */
public final class MapDesign extends DesignPage {
    public MapDesign(ScenarioProject scenario, String fileName) {
        super(scenario, fileName);
    }

    /** Clicks a terrain in the palette. */
    public void choose(String terrain) {
        int index = Ui.get(() -> new Survey((WargameScenario) editor().draft().scenario())
                .terrains().stream().map(Terrain::getName).toList().indexOf(terrain));
        Tiles palette = all(Tiles.class).get(0);
        Hands.click(palette, Ui.get(() -> palette.boundsOf(index)));
        Ui.await(terrain + " to be chosen", () -> says(terrain + ":"));
    }

    public boolean says(String words) {
        return Ui.get(() ->
                all(Label.class).stream().anyMatch(label -> label.getText().contains(words)));
    }

    /** The top left of the map, as its file has it. */
    public List<String> corner(int columns, int rows) {
        return Ui.get(() -> ((BattleMap) editor().draft().document())
                .getRows().stream()
                        .limit(rows)
                        .map(row -> row.substring(0, columns))
                        .toList());
    }

    public Button button(String text) {
        return Ui.get(() -> all(Button.class).stream()
                .filter(button -> button.getText().equals(text))
                .findFirst()
                .orElseThrow());
    }

    public void trace(Path picture) {
        Text field = all(Text.class).get(0);
        Hands.click(field);
        Ui.run(() -> field.setText(picture.toString()));
        Hands.press(SWT.CR);
    }

    public void setOpacity(int percent) {
        Hands.click(all(Spinner.class).get(0), new Rectangle(4, 4, 12, 12));
        Hands.press(SWT.CTRL, 'a');
        Hands.type(percent + "\r");
    }

    /** The colour on the screen at the middle of a square. */
    public RGB colourAt(int column, int row) {
        ImageData shot = shoot();
        Point middle = Ui.get(() -> board(0).canvas().grid().centre(new Square(column, row)));
        return shot.palette.getRGB(shot.getPixel(middle.x, middle.y));
    }

    /** A checksum of the map as it is on the screen. */
    public int looks() {
        return Arrays.hashCode(shoot().data);
    }

    private ImageData shoot() {
        GridCanvas canvas = board(0).canvas();
        return Ui.get(() -> {
            var image = new Image(Ui.display(), canvas.getSize().x, canvas.getSize().y);
            var gc = new GC(image);
            canvas.print(gc);
            gc.dispose();
            ImageData shot = image.getImageData();
            image.dispose();
            return shot;
        });
    }
}
