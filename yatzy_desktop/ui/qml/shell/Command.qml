import QtQuick

// Something that the toolbar, the menu and a shortcut can all do.
Shortcut {
    required property string text
    required property string glyph
    // The page that it opens, if that is what it does.
    property string page
    // Whether it can do anything now. Its key works all the same, and says why not.
    property bool available: true
    // On a toolbar that is short of room, those of the lowest rank lose their labels first.
    property int rank: 0

    function trigger(): void {
        activated();
    }

    autoRepeat: false
}
