import QtQuick
import Yatzy as Model
import ".."

// Whatever is wrong at the moment.
Column {
    id: banners

    required property Model.Application app

    spacing: Theme.gapTiny

    Banner {
        objectName: "warning"
        width: parent.width
        visible: text !== ""
        text: banners.app.notices.warning
    }
    Banner {
        objectName: "repair"
        width: parent.width
        visible: banners.app.repair.running
        text: qsTr("The library of games was damaged, and your games are being brought back. You can play on.")
        progress: banners.app.repair.progress
        Component.onCompleted: visible && banners.app.notices.announce(text)
    }
    Banner {
        objectName: "problem"
        width: parent.width
        visible: text !== ""
        text: banners.app.notices.problem
        dismissable: true
        onDismissed: banners.app.notices.dismissProblem()
    }
}
