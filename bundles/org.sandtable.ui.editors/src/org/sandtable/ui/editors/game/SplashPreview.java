package org.sandtable.ui.editors.game;

import java.util.Optional;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.Rectangle;
import org.eclipse.swt.layout.GridData;
import org.eclipse.swt.widgets.Canvas;
import org.eclipse.swt.widgets.Composite;
import org.sandtable.model.view.Bitmap;
import org.sandtable.model.view.Scenario;
import org.sandtable.ui.editors.board.Sprites;
import org.sandtable.ui.editors.widgets.Controls;

/** The splash picture at its true size, if there is one that can be drawn. */
final class SplashPreview {
    /** No picture that a machine can show is wider or higher. */
    private static final int LARGEST = 320;

    private final Canvas canvas;
    private final Sprites sprites;
    private Optional<Bitmap> picture = Optional.empty();

    SplashPreview(Sheet sheet, Composite section) {
        canvas = new Canvas(section, SWT.NO_FOCUS);
        GridDataFactory.swtDefaults().span(2, 1).align(SWT.CENTER, SWT.CENTER).applyTo(canvas);
        sprites = new Sprites(canvas);
        canvas.addListener(
                SWT.Paint,
                event -> picture.ifPresent(
                        art -> sprites.draw(event.gc, art, new Rectangle(0, 0, art.width(), art.height()))));
        sheet.onShow(this::show);
    }

    private void show(Scenario scenario) {
        sprites.useColoursOf(scenario);
        picture = Optional.ofNullable(scenario.game().getSplash())
                .filter(found -> !found.eIsProxy())
                .map(Bitmap::new)
                .filter(art -> art.isSound() && Math.max(art.width(), art.height()) <= LARGEST);
        Controls.include(canvas, picture.isPresent());
        picture.ifPresent(art -> {
            var size = (GridData) canvas.getLayoutData();
            size.widthHint = art.width();
            size.heightHint = art.height();
        });
        canvas.redraw();
    }
}
