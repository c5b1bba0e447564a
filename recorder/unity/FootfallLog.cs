// A playtest log in plain C#, for builds that can't load the native recorder: WebGL, consoles, phones.
// It writes CSV that `footfall import` reads with no options. It needs C# 7, and nothing of Unity's.
using System;
using System.Globalization;
using System.IO;
using System.Text;

namespace Footfall
{
    /// <summary>
    /// One session. Any thread may call it, and no call throws: after a failed write it stops, and
    /// <see cref="Error"/> says why.
    /// </summary>
    public sealed class Log : IDisposable
    {
        const string Header = "session,started,frame,level,build,tester,actor,role,kind,t,x,y,z,yaw,pitch,state," +
                              "weapon,other_x,other_y,other_z,value,note";
        const double SecondsBetweenFlushes = 1;

        readonly object gate = new object();
        readonly StringBuilder row = new StringBuilder();
        char[] letters = new char[256];
        TextWriter writer;
        readonly string sessionCells, tester;
        double flushedAt = double.NegativeInfinity;

        /// <summary>Why the log stopped, or null.</summary>
        public string Error { get; private set; }

        /// <summary>The file that <see cref="InFolder"/> made, or null.</summary>
        public string Path { get; private set; }

        /// <summary>
        /// Logs to any writer, such as a StringWriter whose text a web build uploads. The log closes it.
        /// <paramref name="frame"/> is "unity", "2d-up" for Unity's 2D, or another of Footfall's frames.
        /// </summary>
        public Log(TextWriter writer, string level, string build, string tester = null, string frame = "unity")
        {
            this.writer = writer;
            this.tester = tester;
            Text(Guid.NewGuid().ToString("N").Substring(0, 12));
            Text(DateTime.UtcNow.ToString("yyyy-MM-dd'T'HH:mm:ss'Z'", CultureInfo.InvariantCulture));
            Text(frame);
            Text(level);
            Text(build);
            sessionCells = row.ToString();
            row.Clear().Append(Header).Append(',');
            EndRow(double.NaN);
        }

        /// <summary>Logs to a new file in a folder, such as Application.persistentDataPath.</summary>
        public static Log InFolder(string folder, string level, string build, string tester = null,
                                   string frame = "unity")
        {
            try
            {
                Directory.CreateDirectory(folder);
                string time = DateTime.UtcNow.ToString("yyyy-MM-dd_HH-mm-ss", CultureInfo.InvariantCulture);
                string name = "footfall_" + time + "_" + Guid.NewGuid().ToString("N").Substring(0, 6) + ".csv";
                string path = System.IO.Path.Combine(folder, name);
                var file = new FileStream(path, FileMode.CreateNew, FileAccess.Write, FileShare.Read);
                var text = new StreamWriter(file, new UTF8Encoding(false), 1 << 16);
                return new Log(text, level, build, tester, frame) { Path = path };
            }
            catch (Exception fault)
            {
                return new Log(null, level, build, tester, frame) { Error = fault.Message };
            }
        }

        /// <summary>
        /// Where the tester is at <paramref name="t"/> seconds; call it 5 to 20 times a second. With an
        /// <paramref name="enemy"/>'s name, it is where that enemy is. Angles are degrees.
        /// </summary>
        public void Position(double t, double x, double y, double z, double yaw = double.NaN,
                             double pitch = double.NaN, string state = null, string enemy = null)
        {
            lock (gate)
            {
                BeginRow(enemy, "position", t, x, y, z);
                Number(yaw);
                Number(pitch);
                Text(state);
                row.Append(",,,,,,");
                EndRow(t);
            }
        }

        /// <summary>
        /// Something that happened: "jump", "death", "shot" or a kind of the game's own. Log "spawn" or "teleport"
        /// when a body is moved, so that its track breaks there. The other place is a shot's end or a killer's.
        /// </summary>
        public void Event(double t, string kind, double x, double y, double z, string weapon = null,
                          double otherX = double.NaN, double otherY = double.NaN, double otherZ = double.NaN,
                          double value = double.NaN, string note = null, string enemy = null)
        {
            lock (gate)
            {
                BeginRow(enemy, string.IsNullOrEmpty(kind) ? "event" : kind, t, x, y, z);
                row.Append(",,,");
                Text(weapon);
                Number(otherX);
                Number(otherY);
                Number(otherZ);
                Number(value);
                Text(note);
                EndRow(t);
            }
        }

        /// <summary>Rows reach the writer each second by themselves. Call this when a phone pauses the game.</summary>
        public void Flush()
        {
            lock (gate) Try(() => writer.Flush());
        }

        public void Dispose()
        {
            lock (gate)
            {
                Try(() => writer.Dispose());
                writer = null;
            }
        }

        void BeginRow(string enemy, string kind, double t, double x, double y, double z)
        {
            row.Append(sessionCells);
            Text(enemy == null ? tester : null);
            Text(enemy);
            Text(enemy == null ? "human" : "enemy");
            Text(kind);
            Number(t);
            Number(x);
            Number(y);
            Number(z);
        }

        void EndRow(double t)
        {
            row[row.Length - 1] = '\n';
            if (letters.Length < row.Length) letters = new char[2 * row.Length];
            row.CopyTo(0, letters, 0, row.Length);
            try
            {
                writer?.Write(letters, 0, row.Length);
                if (Math.Abs(t - flushedAt) >= SecondsBetweenFlushes)
                {
                    flushedAt = t;
                    writer?.Flush();
                }
            }
            catch (Exception fault)
            {
                Stop(fault);
            }
            row.Clear();
        }

        void Try(Action write)
        {
            try
            {
                if (writer != null) write();
            }
            catch (Exception fault)
            {
                Stop(fault);
            }
        }

        void Stop(Exception fault)
        {
            Error = fault.Message;
            writer = null;
        }

        void Text(string text)
        {
            if (!string.IsNullOrEmpty(text))
            {
                row.Append('"');
                foreach (char letter in text) row.Append(letter < ' ' ? ' ' : letter, letter == '"' ? 2 : 1);
                row.Append('"');
            }
            row.Append(',');
        }

        // Three decimals, digit by digit: the player's language can't change the mark, and no garbage is made.
        void Number(double value)
        {
            if (Math.Abs(value) <= 1e12)
            {
                long thousandths = (long)Math.Round(Math.Abs(value) * 1000);
                if (value < 0 && thousandths > 0) row.Append('-');
                long power = 1000;
                while (power * 10 <= thousandths) power *= 10;
                for (; power > 0; power /= 10)
                {
                    if (power == 100) row.Append('.');
                    row.Append((char)('0' + thousandths / power % 10));
                }
            }
            row.Append(',');
        }
    }
}
