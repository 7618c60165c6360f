import QtQuick

// Something that the toolbar, the menu and a shortcut can all do.
Shortcut {
    required property string text
    required property string glyph
    // The page that it opens, if that is what it does.
    property string page

    function trigger(): void {
        activated();
    }

    autoRepeat: false
}
