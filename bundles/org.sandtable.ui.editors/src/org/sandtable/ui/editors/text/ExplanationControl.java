package org.sandtable.ui.editors.text;

import java.util.List;
import org.eclipse.jface.action.LegacyActionTools;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.jface.resource.JFaceResources;
import org.eclipse.jface.text.AbstractInformationControl;
import org.eclipse.jface.text.IInformationControlCreator;
import org.eclipse.jface.text.IInformationControlExtension2;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.Image;
import org.eclipse.swt.graphics.Point;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Label;
import org.eclipse.swt.widgets.Shell;
import org.sandtable.model.view.Bitmap;
import org.sandtable.scenario.assist.Explanation;
import org.sandtable.scenario.assist.Thumbnail;
import org.sandtable.ui.editors.board.Sprites;

/** The little window of a hover or of a proposal: a heading in the editor's font, prose, and perhaps a picture. */
final class ExplanationControl extends AbstractInformationControl implements IInformationControlExtension2 {
    static final IInformationControlCreator FOR_HOVER = parent -> new ExplanationControl(parent, 4);
    static final IInformationControlCreator FOR_PROPOSAL = parent -> new ExplanationControl(parent, 1);

    private static final int TEXT_WIDTH = 520;
    private static final int PICTURE_SIZE = 96;

    private final int stretch;
    private Composite content;
    private Label picture;
    private Label heading;
    private Label text;
    private Sprites sprites;

    /** @param stretch how many times the platform's usual height it may have; that would cut a record short */
    private ExplanationControl(Shell parent, int stretch) {
        super(parent, false);
        this.stretch = stretch;
        create();
    }

    @Override
    protected void createContent(Composite parent) {
        content = new Composite(parent, SWT.NONE);
        GridLayoutFactory.fillDefaults()
                .numColumns(2)
                .margins(8, 6)
                .spacing(10, 6)
                .applyTo(content);
        picture = new Label(content, SWT.NONE);
        heading = new Label(content, SWT.WRAP);
        heading.setFont(JFaceResources.getFontRegistry().getBold(JFaceResources.TEXT_FONT));
        text = new Label(content, SWT.WRAP);
        sprites = new Sprites(content);
        for (Control control : List.of(content, picture, heading, text)) {
            control.setForeground(parent.getForeground());
            control.setBackground(parent.getBackground());
        }
    }

    @Override
    public void setInput(Object input) {
        var explanation = (Explanation) input;
        boolean hasPicture = explanation.picture().isPresent();
        picture.setImage(explanation.picture().map(this::enlarge).orElse(null));
        picture.setVisible(hasPicture);
        GridDataFactory.swtDefaults()
                .align(SWT.BEGINNING, SWT.TOP)
                .span(1, 2)
                .exclude(!hasPicture)
                .applyTo(picture);
        show(heading, explanation.heading(), hasPicture);
        show(text, explanation.text(), hasPicture);
        content.layout();
    }

    private static void show(Label label, String words, boolean besidePicture) {
        label.setText(LegacyActionTools.escapeMnemonics(words));
        label.setVisible(!words.isEmpty());
        GridDataFactory.fillDefaults()
                .align(SWT.FILL, SWT.TOP)
                .grab(true, false)
                .span(besidePicture ? 1 : 2, 1)
                .hint(Math.min(label.computeSize(SWT.DEFAULT, SWT.DEFAULT).x, TEXT_WIDTH), SWT.DEFAULT)
                .exclude(words.isEmpty())
                .applyTo(label);
    }

    private Image enlarge(Thumbnail art) {
        Bitmap pixels = art.pixels();
        int scale = Math.max(1, PICTURE_SIZE / Math.max(pixels.width(), pixels.height()));
        sprites.useColours(art.colours());
        return sprites.image(pixels, pixels.width() * scale, pixels.height() * scale);
    }

    @Override
    public boolean hasContents() {
        return !heading.getText().isEmpty();
    }

    @Override
    public Point computeSizeHint() {
        return getShell().computeSize(SWT.DEFAULT, SWT.DEFAULT, true);
    }

    @Override
    public Point computeSizeConstraints(int widthInChars, int heightInChars) {
        return super.computeSizeConstraints(widthInChars, heightInChars * stretch);
    }

    @Override
    public IInformationControlCreator getInformationPresenterControlCreator() {
        return FOR_HOVER;
    }
}
