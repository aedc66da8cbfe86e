package org.sandtable.workbench.welcome;

import java.util.List;
import org.eclipse.jface.resource.FontDescriptor;
import org.eclipse.jface.resource.JFaceColors;
import org.eclipse.jface.resource.JFaceResources;
import org.eclipse.jface.resource.ResourceLocator;
import org.eclipse.jface.resource.ResourceManager;
import org.eclipse.swt.SWT;
import org.eclipse.swt.accessibility.AccessibleListener;
import org.eclipse.swt.graphics.Color;
import org.eclipse.swt.graphics.GC;
import org.eclipse.swt.graphics.Image;
import org.eclipse.swt.graphics.Point;
import org.eclipse.swt.graphics.Rectangle;
import org.eclipse.swt.graphics.TextLayout;
import org.eclipse.swt.graphics.TextStyle;
import org.eclipse.swt.widgets.Canvas;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Event;
import org.eclipse.ui.themes.ColorUtil;

/** A large button: a picture over a title and a sentence. Its data is its title. */
final class Card extends Canvas {
    private static final int USUAL_WIDTH = 340;
    private static final double PICTURE_SHAPE = 1.6;
    private static final int PADDING = 14;
    private static final int FRAME = 2;
    private static final int FACE_PERCENT = 5;
    private static final int FRAME_PERCENT = 18;

    private final Image picture;
    private final TextLayout words;
    private boolean hovered;

    Card(Composite parent, String pictureName, String title, String sentence, Runnable effect) {
        super(parent, SWT.DOUBLE_BUFFERED);
        ResourceManager resources = JFaceResources.managerFor(this);
        picture = resources.create(
                ResourceLocator.imageDescriptorFromBundle(Card.class, "icons/welcome/" + pictureName + ".png")
                        .orElseThrow());
        words = new TextLayout(getDisplay());
        words.setFont(getFont());
        words.setSpacing(4);
        words.setText(title + "\n" + sentence);
        var titleFont = FontDescriptor.createFrom(getFont()).setStyle(SWT.BOLD).increaseHeight(4);
        words.setStyle(new TextStyle(resources.create(titleFont), accent(), null), 0, title.length() - 1);

        setData(title);
        setCursor(getDisplay().getSystemCursor(SWT.CURSOR_HAND));
        getAccessible().addAccessibleListener(AccessibleListener.getNameAdapter(event -> event.result = title));
        addListener(SWT.Paint, event -> paint(event.gc));
        addListener(SWT.Dispose, event -> words.dispose());
        addListener(SWT.Traverse, event -> event.doit = event.detail != SWT.TRAVERSE_RETURN);
        List.of(SWT.FocusIn, SWT.FocusOut).forEach(type -> addListener(type, event -> redraw()));
        List.of(SWT.MouseEnter, SWT.MouseExit).forEach(type -> addListener(type, this::hover));
        List.of(SWT.MouseUp, SWT.KeyDown)
                .forEach(type -> addListener(type, event -> {
                    if (presses(event)) {
                        // The effect may close the page, which must not happen in the middle of its own event.
                        getDisplay().asyncExec(effect);
                    }
                }));
    }

    private boolean presses(Event event) {
        return event.character == SWT.CR
                || event.character == SWT.SPACE
                || event.button == 1 && event.count == 1 && getClientArea().contains(event.x, event.y);
    }

    private void hover(Event event) {
        hovered = event.type == SWT.MouseEnter;
        redraw();
    }

    @Override
    public Point computeSize(int widthHint, int heightHint, boolean changed) {
        int width = widthHint == SWT.DEFAULT ? USUAL_WIDTH : widthHint;
        return new Point(width, pictureHeight(width) + wordsFor(width).getBounds().height + 2 * PADDING);
    }

    private void paint(GC gc) {
        Point size = getSize();
        gc.setBackground(shade(FACE_PERCENT));
        gc.fillRectangle(getClientArea());
        Rectangle whole = picture.getBounds();
        gc.setInterpolation(SWT.HIGH);
        gc.drawImage(picture, 0, 0, whole.width, whole.height, 0, 0, size.x, pictureHeight(size.x));
        gc.setForeground(getParent().getForeground());
        wordsFor(size.x).draw(gc, PADDING, pictureHeight(size.x) + PADDING);
        gc.setForeground(hovered || isFocusControl() ? accent() : shade(FRAME_PERCENT));
        gc.setLineWidth(FRAME);
        gc.drawRectangle(FRAME / 2, FRAME / 2, size.x - FRAME, size.y - FRAME);
    }

    private TextLayout wordsFor(int width) {
        words.setWidth(Math.max(1, width - 2 * PADDING));
        return words;
    }

    private static int pictureHeight(int width) {
        return (int) (width / PICTURE_SHAPE);
    }

    private Color accent() {
        return JFaceColors.getHyperlinkText(getDisplay());
    }

    private Color shade(int percent) {
        Composite page = getParent();
        return new Color(ColorUtil.blend(
                page.getForeground().getRGB(), page.getBackground().getRGB(), percent));
    }
}
